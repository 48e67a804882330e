"""A whole game in each mode, with what the app says of every line: entered, or refused.

Each transcript is also a record. To accept a deliberate change of wording, run this file with
UPDATE_TRANSCRIPTS=1 and read the diff. A released move's result must never change.
"""

import json
import os

import pytest

from companion.engine.refusals import Refusal
from companion.ui.messages import correction_for, explain
from tests.support.play.games import TRANSCRIPTS, every_mode, read_record

SAYS, TRIES = "#     ", "# refused: "


def transcribe(headings, lines):
    position = read_record(headings.encode())
    yield headings + "\n"
    for line in lines:
        yield line
        if line.startswith(TRIES):
            with pytest.raises(Refusal) as caught:
                position.enter(line.removeprefix(TRIES))
            fix = correction_for(caught.value)
            yield SAYS + explain(caught.value) + (f" [{fix}]" if fix else "")
        else:
            position = position.enter(line)
            yield SAYS + position.sentence
    for player in position.outcome.as_json(position.game.id)["players"]:
        yield SAYS + json.dumps(player)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_game_goes_as_transcribed(path):
    text = path.read_text(encoding="utf-8")
    headings, _, rest = text.partition("\n\n")
    now = list(transcribe(headings, [s for s in rest.splitlines() if not s.startswith(SAYS)]))
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(text := "\n".join(now) + "\n", encoding="utf-8")
    assert "\n".join(now).splitlines() == text.splitlines()


@pytest.mark.parametrize(("game", "mode"), every_mode())
def test_every_mode_has_one(game, mode):
    played = [read_record(path.read_bytes()) for path in TRANSCRIPTS]
    assert any(p.game is game and mode.items() <= p.setup.options.items() for p in played)
