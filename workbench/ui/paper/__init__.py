"""Documents to print. Each is one HTML file without scripts, which fits A4 and Letter in black and white.

rule_sheet, seat_cards, report   the documents, in the frame of `document` and paper.css
evidence                         the simulations that reports need
printing, buttons                from a button to the browser's print dialog
"""
