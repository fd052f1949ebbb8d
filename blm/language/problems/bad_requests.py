"""Why the server cannot start, or turns a request away."""

from blm.language.voice import N_, Phrase

BAD_REQUESTS: dict[str, Phrase] = {
    "another-site": N_("Moves are taken only from this table's own page."),
    "no-seat": N_("This phone holds no seat. Tap your name to take yours."),
    "not-our-address": N_("“{word}” is not an address of this machine. Leave out --host, or use {choices}."),
    "one-seat-a-phone": N_("This phone already holds a seat ({gm}). The host can free it."),
    "port-closed": N_("Port {port} is not ours to use. Choose another, such as: --port {another}"),
    "port-in-use": N_("Port {port} is in use, perhaps by another blm. Close that, or add: --port {another}"),
    "request-malformed": N_("A request is a JSON object with these fields: {fields}."),
    "request-not-json": N_("Send the request as application/json."),
    "request-too-long": N_("A request is at most {limit} kB long."),
    "wrong-address": N_("This table is not served under that name. Open {url}"),
}
