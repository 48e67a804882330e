from scripts.count_taps import count


def test_a_game_takes_as_many_taps_as_the_docs_say():
    taps = count(seed=0)
    assert 176 <= taps["Taps, every card"] <= 246
    assert 84 <= taps["Taps, quick mode"] <= 113
    assert 33 <= taps["Taps, just the scores"] <= 44
