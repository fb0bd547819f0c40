import re

MISSES = ("crane", "sloth", "jumpy", "fight", "blank", "waltz")


def buttons(message):
    return [button for row in message.components for button in row["components"]]


def labels(message):
    return [button["label"] for button in buttons(message)]


def rows(message):
    return re.findall("[🟩🟨⬛🟧🟦]{4,}", message.content)


def refused(message, reason):
    return message.ephemeral and reason in message.content


def outside_spoilers(message):
    return re.sub(r"\|\|.*?\|\|", "", message.content)
