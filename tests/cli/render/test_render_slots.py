"""Action slots, on stand-ins for the objects that Blender 4.4 documents. No Blender runs here."""

import runpy
import sys
from types import SimpleNamespace as Fake

import pytest

from support.project import REPOSITORY


@pytest.fixture
def compat(monkeypatch):
    monkeypatch.setitem(sys.modules, "bpy", Fake(app=Fake(version=(4, 4, 0))))
    return Fake(**runpy.run_path(str(REPOSITORY / "lib/render/blender/monster_blender/compat.py")))


def slot(name, id_type="OBJECT"):
    return Fake(name_display=name, target_id_type=id_type, identifier=id_type[:2] + name)


def owner(name, action, id_type="OBJECT", strips=(), last=""):
    return Fake(name=name, id_type=id_type, animation_data=Fake(
        nla_tracks=[Fake(strips=strips)], last_slot_identifier=last, action_slot=None,
        action_suitable_slots=[one for one in action.slots if one.target_id_type == id_type]))


def test_each_part_plays_its_own_slot_of_a_shared_action(compat):
    rig, face, sword, cape = slot("rig"), slot("sword", "KEY"), slot("sword"), slot("cape")
    action = Fake(slots=[rig, face, sword, cape])
    stash = [Fake(action=action, action_slot=face)]
    for part, expected in [(owner("sword", action), sword),
                           (owner("Key", action, "KEY", stash), face),
                           (owner("renamed", action, last="OBcape"), cape)]:
        compat.play(part, action)
        assert part.animation_data.action_slot is expected
    assert compat.own_slot(owner("shield", action), action) is None


def test_the_only_slot_of_an_action_serves_any_object(compat):
    action = Fake(slots=[slot("Legacy Slot")])
    part = owner("rig", action)
    compat.play(part, action)
    assert part.animation_data.action_slot is action.slots[0]
