"""What someone has said in answer to an import's questions."""

from collections.abc import Mapping

from companion.engine.values import Value

NEW = "new"
OURS, THEIRS = "ours", "theirs"


class Answers(Value):
    #: For an unknown person's key: the id of one of the group's people, or NEW.
    who: Mapping[str, str] = {}
    #: At a club, whoever has a member's name is that member, unless `who` says otherwise.
    namesakes_are_members: bool = False
    #: For a fork's key: OURS or THEIRS. And the same for every fork that has no answer of its own.
    versions: Mapping[str, str] = {}
    all_versions: str = ""
    #: The games that were deleted here are wanted again.
    revive: bool = False
    #: A program cannot be asked about people. A known name is that person, and any other is new.
    is_a_programs: bool = False
