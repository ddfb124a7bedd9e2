from workbench.words import without_names


def test_a_settings_name_goes_but_brackets_that_a_user_typed_stay():
    message = "Head start (head_start) must be a number, not “ten (ish)”."
    assert without_names(message) == "Head start must be a number, not “ten (ish)”."
