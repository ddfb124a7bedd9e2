from workbench.classroom import matches
from workbench.ui.designer.play.match import say_only_results_are_kept, show_match
from workbench.ui.designer.play.setup import show_setup
from workbench.ui.kit import session

saved = matches.current_match(session.who())
if saved and saved.match.can_replay:
    show_match(saved)
else:
    if saved:
        say_only_results_are_kept(saved)
    show_setup()
