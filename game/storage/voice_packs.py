"""Voice packs: folders of clips that ship with the game, or that a family has recorded."""

import contextlib
import hashlib
import re
import unicodedata
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from engine.cards import InputError
from engine.jsondata import check_format, convert
from game.resources import ASSETS
from game.storage.files import read_json
from game.storage.troubles import Trouble, trouble_with

FORMAT, VERSION = "tieniu-voice", 1
MANIFEST = "voice.json"
SHIPPED = ASSETS / "voices"
READERS = {"zh": "lessons-zh", "en": "lessons-en"}
REGIONAL = ("sichuan", "northeast", "henan")
CHOICES = ("mandarin-man", "mandarin-woman", "english", *REGIONAL)
MOST_OWN_PACKS = 12
MAX_CLIP_BYTES = 5_000_000
_OWN = "own/"
_PLAYABLE = (".ogg", ".wav", ".mp3")
_UNPLAYABLE = (".m4a", ".aac", ".amr", ".wma", ".silk", ".3gp", ".mp4")
_MOST_FILES, _LONGEST_TEXT = 2000, 24


class Clip(NamedTuple):
    """`text` is empty if the pack does not say what the words are."""

    path: Path
    text: str


class Pack(NamedTuple):
    """`clips` holds each call's variants. `strays` are recordings that cannot be used."""

    id: str
    names: dict[str, str]
    language: str
    clips: dict[str, list[Clip]]
    strays: list[Path]

    @property
    def is_own(self) -> bool:
        return self.id.startswith(_OWN)


class _Manifest(msgspec.Struct):
    name: str | dict[str, str] = ""
    language: Literal["zh", "en"] = "zh"
    clips: dict[str, str] = {}


def line_key(line: str) -> str:
    """A lesson's clip is named by its words, so that a changed line is never read out as it was."""
    return "line" + hashlib.sha256(line.encode()).hexdigest()[:10]


def _plain(name: str) -> str:
    """Without case, punctuation or spaces, as a file named by hand may differ in those."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text)).strip()[:_LONGEST_TEXT]


def _read(folder: Path, name: str, usual: dict[str, str]) -> Pack:
    """A file is named for its clip or for its words. `usual` leads from other names to clips."""
    manifest = _Manifest()
    files = sorted(path for path, _at in zip(folder.iterdir(), range(_MOST_FILES), strict=False))
    for path in files:
        if path.name.lower() in (MANIFEST, f"{MANIFEST}.txt"):
            manifest = convert(check_format(read_json(path), "voice manifest", FORMAT, VERSION), _Manifest)
    # A family may reword a call, but not invent one.
    listed = {clip: text for clip, text in manifest.clips.items() if not usual or clip in usual.values()}
    known = {**usual, **{_plain(it): clip for clip, text in listed.items() for it in (text, clip)}}
    pack = Pack(name, {}, manifest.language, {}, [])
    for path in files:
        suffix = path.suffix.lower()
        if suffix in _PLAYABLE + _UNPLAYABLE and not path.name.startswith("."):
            # Windows hides the ending, so people add one of their own; and a copy gains a number.
            stem = re.sub(r"(?i)\.(ogg|wav|mp3)$", "", path.stem)
            clip = known.get(_plain(stem)) or known.get(_plain(re.sub(r"[-_ (（]*\d+[)）]?$", "", stem)))
            if clip and suffix in _PLAYABLE and path.is_file() and path.stat().st_size <= MAX_CLIP_BYTES:
                text = manifest.clips.get(clip, "")
                pack.clips.setdefault(re.sub(r"-\d+$", "", clip), []).append(Clip(path, _printable(text)))
            else:
                pack.strays.append(path)
    for language in READERS:
        given = manifest.name if isinstance(manifest.name, str) else manifest.name.get(language, "")
        pack.names[language] = _printable(given) or _printable(folder.name)
    return pack


def shipped_pack(name: str) -> Pack:
    """One that has gone missing is silent, and the self-test says so."""
    try:
        return _read(SHIPPED / name, name, {})
    except (OSError, InputError):
        return Pack(name, dict.fromkeys(READERS, name), "zh", {}, [])


def usual_texts(language: str) -> dict[str, str]:
    """Each clip of the usual pack in a language, with its words."""
    folder = SHIPPED / ("english" if language == "en" else CHOICES[0])
    manifest: _Manifest = convert(read_json(folder / MANIFEST), _Manifest)
    return manifest.clips


def own_folder(home: Path) -> Path:
    return home / "voices"


def own_id(folder: Path) -> str:
    return _OWN + folder.name.encode(errors="replace").decode()


def own_packs(home: Path) -> tuple[list[Pack], list[Trouble]]:
    """The players' packs, and the folders that had to be skipped. A folder with no recordings is neither."""
    packs, troubles, folders = [], [], []
    with contextlib.suppress(OSError):
        folders = sorted(path for path in own_folder(home).iterdir() if path.is_dir())
    usual = (
        {
            _plain(it): clip
            for each in READERS
            for clip, text in usual_texts(each).items()
            for it in (text, clip)
        }
        if folders
        else {}
    )
    for folder in folders:
        try:
            pack = _read(folder, own_id(folder), usual)
        except (OSError, InputError) as error:
            troubles.append(trouble_with("voice", folder, error))
        else:
            if pack.clips or pack.strays:
                packs.append(pack)
    return packs[:MOST_OWN_PACKS], troubles


def make_template(home: Path, name: str, language: str, guide: str, instructions: str) -> Path:
    """A pack that lacks only its recordings. Returns its guide. Nothing is overwritten. Raises OSError."""
    folder, texts = own_folder(home) / name, usual_texts(language)
    folder.mkdir(parents=True, exist_ok=True)
    manifest = {"format": FORMAT, "version": VERSION, "name": "", "language": language, "clips": texts}
    names = "\n".join(re.sub(r"[^\w' ]", "", text) + ".mp3" for text in texts.values())
    contents = {
        MANIFEST: msgspec.json.format(msgspec.json.encode(manifest)).decode(),
        f"{guide}.txt": f"{instructions}\n\n{names}",
    }
    for file, content in contents.items():
        if not (folder / file).exists():
            (folder / file).write_text(content + "\n", "utf-8-sig")
    return folder / f"{guide}.txt"
