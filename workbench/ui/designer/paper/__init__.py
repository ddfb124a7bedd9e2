"""Documents to print. Each is one HTML file without scripts, which fits A4 and Letter in black and white.

rule_sheet, report, story_sheet   the documents, in the frame of `document` and paper.css
contents, lab_results             what a report says, and the simulations that it needs
report_files                      reports as files: one's own, a class's, and those in a ZIP
markdown                          a designer's own formatting, made safe
printing                          from a button to the browser's print dialog
"""
