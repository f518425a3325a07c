"""What the set-up pages of all games share: who sits where, under what name."""

from functools import partial

from msgspec.structs import replace

from game.career.profiles import MOST_PROFILES, Profile
from game.career.words import profile_name
from game.i18n import _
from game.players import Player, Players, cast, seated
from game.scenes.app_scene import Page
from game.scenes.career.profiles import KeepPlayer, ProfilePicker
from game.scenes.services import Services
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.name_field import NameField
from game.words import wording


class SeatingPage(Page):
    default = "start"

    def __init__(self, services: Services, remembered: Players) -> None:
        super().__init__(services)
        self._asked = {player.name for player in remembered}
        self.seat_players(services.career.brought_up_to_date(remembered))

    def remember(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        raise NotImplementedError

    def escape(self) -> None:
        self.remember()
        self.nav.show_lobby()

    def _start(self) -> None:
        """A name that was typed for the first time is offered a record of its own."""
        for seat, player in enumerate(self.named_players()):
            is_new = (
                player.is_person and player.name and not player.profile and player.name not in self._asked
            )
            if is_new and (profile := self._profile_for(seat)):
                self._asked.add(player.name)
                self.open(KeepPlayer(self.career, profile, partial(self._keep, seat, profile), self._start))
                return
        self.remember()
        self.begin()

    def _profile_for(self, seat: int) -> Profile | None:
        """The one that has the typed name, or else a new one if there is room."""
        players, profiles = self.named_players(), self.career.profiles
        name = players[seat].name
        if known := next((it for it in profiles if profile_name(it).casefold() == name.casefold()), None):
            return None if any(player.profile == known.id for player in players) else known
        return Profile.new(name, cast(players)[seat]) if len(profiles) < MOST_PROFILES else None

    def _keep(self, seat: int, profile: Profile) -> None:
        self.career.put_profile(profile)
        self._seat(seat, profile)

    def seat_players(self, players: Players) -> None:
        self.players = players
        self.fields = tuple(NameField(f"name{seat}", player.name) for seat, player in enumerate(players))

    def named_players(self) -> Players:
        pairs = zip(self.players, self.fields, strict=True)
        return tuple(replace(player, name=field.value.strip()) for player, field in pairs)

    def set_player(self, seat: int, player: Player) -> None:
        """A computer does not take a profile's name. A new person is asked who they are."""
        if player.profile and not player.is_person:
            self._seat(seat, None)
            player = Player(level=player.level)
        arriving = player.is_person and not self.players[seat].is_person
        sitting = [it.profile for it in self.players]
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if arriving and any(profile.id not in sitting for profile in self.career.profiles):
            self._ask_who(seat)

    def recast(self, seat: int, players: Players) -> None:
        self.players = players
        if profile := self.career.profile(players[seat].profile):
            self.career.put_profile(profile._replace(character=players[seat].character))

    def _seat(self, seat: int, profile: Profile | None) -> None:
        self.seat_players(seated(self.named_players(), seat, profile.player if profile else Player("person")))

    def _ask_who(self, seat: int) -> None:
        seating = partial(self._seat, seat)
        self.open(ProfilePicker(self.career, self.players[seat].profile, seating, partial(seating, None)))

    def draw_name(self, ui: Controls, box: Box, seat: int) -> None:
        players, ask = self.players, partial(self._ask_who, seat)
        if players[seat].profile:
            ui.button(
                f"who{seat}", box, wording.player_name(players, seat), ask, "paper", icon="person", size=18
            )
            return
        unnamed = tuple(replace(player, name="") for player in players)
        self.fields[seat].draw(ui, box.column(0, box.w - box.h - 6), wording.player_name(unnamed, seat))
        ui.icon_button(f"who{seat}", box.column(-box.h, box.h), "person", ask, "paper")

    def draw_foot(self, ui: Controls, body: Box) -> None:
        back, start = Box.around((body.cx, body.bottom - 24), 520, 52).split(2, 24)
        ui.button("back", back, _("Back"), self.escape, "paper", size=21)
        ui.button("start", start, _("Start"), self._start, "gold", size=23)
