import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from lonehand.store.changes import changed, changes

values = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None)
@given(values, values)
def test_changes_turn_the_old_value_into_the_new_and_spare_the_old(old, new):
    kept = copy.deepcopy(old)
    assert json.dumps(changed(old, changes(old, new))) == json.dumps(new)
    assert old == kept


def test_only_what_changed_is_kept():
    old = {"threat": 30, "heroes": [{"damage": 0}, {"damage": 1}]}
    new = {"threat": 30, "heroes": [{"damage": 0}, {"damage": 3}]}
    assert changes(old, new) == [(["heroes", 1, "damage"], 3)]


def test_the_order_of_keys_survives():
    old, new = {"x": {"a": 1, "b": 2}}, {"x": {"b": 2, "a": 1}}
    assert list(changed(old, changes(old, new))["x"]) == ["b", "a"]
