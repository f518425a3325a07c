/**
 * The host's screens, as game/table/page_screen.py and messages.py define them. It is never served.
 *
 * @typedef {{words: string, style?: string}} Badge
 * @typedef {{name: string, label: string, style?: string, disabled?: boolean, spoken?: string}} Button
 *
 * @typedef {object} Card
 * @property {string} face
 * @property {string} rank
 * @property {string} spoken
 * @property {string} [id]
 * @property {boolean} [trump]
 * @property {boolean} [chosen]
 * @property {boolean} [dim]
 * @property {boolean} [fresh]
 * @property {boolean} [marked]
 * @property {boolean} [wild]
 * @property {number} [group]
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} character
 * @property {string} [mood]
 * @property {number} [side]
 * @property {Badge[]} [badges]
 * @property {Card[]} [cards]
 * @property {string} [label]
 * @property {boolean} [winning]
 * @property {boolean} [to_act]
 * @property {string} [says]
 *
 * @typedef {object} Row
 * @property {string} [label]
 * @property {string} [value]
 * @property {string} [note]
 * @property {string} [character]
 * @property {Card[]} [cards]
 * @property {Button[]} [buttons]
 * @property {boolean} [lit]
 *
 * @typedef {{code?: string, name?: string, animal?: string, animals?: Record<string, string>, longest_name?: number, after_rows?: number}} Form
 * @typedef {{link: string, qr_code: string[], share: string, copied: string}} Invitation
 *
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Row[]} [rows]
 * @property {Button[]} [buttons]
 * @property {string} [alarm]
 * @property {Form} [form]
 * @property {string} [status]
 * @property {string} [number]
 * @property {Invitation} [invitation]
 * @property {boolean} [lost]
 *
 * @typedef {object} Table
 * @property {Badge[]} facts
 * @property {string} goal
 * @property {Seat[]} seats
 * @property {string} prompt
 * @property {Card[][]} [hand]
 * @property {Button[]} [buttons]
 * @property {Button[]} [tools]
 * @property {string} [note]
 * @property {boolean} [alarm]
 * @property {string} [turn]
 * @property {Button[][]} [picker]
 *
 * @typedef {{language: string, large: boolean, muted: boolean, code: string, token: string, draft: string, name: string, character: string}} Kept
 *
 * @typedef {object} Screen
 * @property {Kept} kept
 * @property {number} number
 * @property {string} offline
 * @property {number} [moment]
 * @property {Table} [table]
 * @property {Sheet} [sheet]
 * @property {number} [seconds]
 * @property {boolean} [final]
 * @property {boolean} [takes_back]
 */

export {};
