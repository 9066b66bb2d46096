"""The class set of the sheet file given, laid out by WeasyPrint with no helper processes."""

import gc
import sys

import workedout
from workedout.writers.pdf import write_pdfs

# As the command does, so that only the number of processes differs.
gc.set_threshold(500_000)
documents = workedout.sheets(sys.argv[1], copies=30, seed=1).documents
write_pdfs([*documents.values()], engine="weasyprint", processes=1)
