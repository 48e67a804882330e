"""The comparison's own figures take minutes. This keeps its players in step with the rules."""

from scripts.compare_strategies import COINS, Threshold, advised, ordinary, results


def test_the_estimate_takes_more_coins_than_the_timid_or_the_reckless():
    seeds = range(40)
    ours, *others = (
        sum(results(sells, seeds)[COINS]) for sells in (advised, ordinary, Threshold(200, 200))
    )
    assert ours > max(others)
