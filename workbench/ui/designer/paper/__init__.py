"""Documents to print. Each is one HTML file without scripts, which fits A4 and Letter in black and white.

rule_sheet, seat_cards, report   the documents, in the frame of `document` and paper.css
contents, evidence, report_files what a report says, the simulations it needs, and reports as files
printing, buttons                from a button to the browser's print dialog
"""
