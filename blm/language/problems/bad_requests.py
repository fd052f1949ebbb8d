"""Why the server cannot start, or turns a request away."""

from blm.core.phrases import N_, Phrase

BAD_REQUESTS: dict[str, Phrase] = {
    "another-site": N_("Moves are taken only from this table's own page."),
    "door-crowded": N_("Too many phones are waiting. Ask the host to answer them, then try again."),
    "knock-gone": N_("That phone is no longer asking."),
    "has-no-phone": N_("{name} is not on a phone."),
    "lobby-empty": N_("Nobody is here yet. Have your friends scan the code, or add their names."),
    "lobby-full": N_("The lobby is full: it takes {limit} names. The host can remove one."),
    "name-in-lobby": N_("“{name}” is here already. Pick another name, or have the host remove that one."),
    "night-has-started": N_("A night is under way, so the lobby is closed."),
    "night-not-over": N_("Nobody has won the Cup yet."),
    "night-under-way": N_("That night is being played. Go back to the lobby first, from the host's page."),
    "no-night": N_("No night is under way. The host starts one from the host's page."),
    "not-the-host": N_(
        "This is for the host, whose link works only once. If that is you, the window in which blm is "
        "running can give you a new one."
    ),
    "request-not-a-form": N_("A request is a JSON object whose fields are text or whole numbers."),
    "no-seat": N_("This phone holds no seat. Tap your name to take yours."),
    "not-our-address": N_("“{word}” is not an address of this machine. Leave out --host, or use {choices}."),
    "one-seat-a-phone": N_("This phone already holds a seat ({gm}). The host can free it."),
    "port-closed": N_("Port {port} is not ours to use. Choose another, such as: --port {another}"),
    "port-in-use": N_("Port {port} is in use, perhaps by another blm. Close that, or add: --port {another}"),
    "request-malformed": N_("A request is a JSON object with these fields: {fields}."),
    "request-not-json": N_("Send the request as {kind}."),
    "request-too-long": N_("A request is at most {limit} kB long."),
    "upload-too-long": N_(
        "A file sent from the browser is at most {limit} MB. For this one, use: blm import"
    ),
    "wrong-address": N_("This table is not served under that name. Open {url}"),
}
