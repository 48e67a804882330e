"""The form on an import's preview."""

from collections.abc import Mapping

from companion.history.transfer.answers import OURS, THEIRS, Answers


def with_answers(earlier: Answers, form: Mapping[str, str]) -> Answers:
    """A page asks a few questions at a time, so its answers are added to those before."""

    def named(prefix: str) -> dict[str, str]:
        fields = (name for name in form if name.startswith(prefix) and form[name])
        return {name.removeprefix(prefix): form[name] for name in fields}

    versions = {key: side for key, side in named("version-").items() if side in (OURS, THEIRS)}
    return Answers(
        who={**earlier.who, **named("who-")},
        namesakes_are_members=earlier.namesakes_are_members or "members" in form,
        versions={**earlier.versions, **versions},
        all_versions=form["rest"] if form.get("rest") in (OURS, THEIRS) else "",
        revive="revive" in form,
    )
