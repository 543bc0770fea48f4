"""The workshop's limits. `docs/workshop.md` states them. Times are in seconds."""

from kwoon.decks import LARGEST_FILE

LONGEST_TITLE = 60
MOST_DECKS = 2_000
# On a shared server, for each browser.
MOST_DECKS_EACH = 100
MOST_DECKS_OF_AN_ADDRESS = 300
# A profile gains a key from each profile file that is opened in it.
MOST_KEYS = 100
# The tabs whose last saved edit a deck remembers.
MOST_WRITERS = 100
# A deck file grows by a third in base64.
LARGEST_UPLOAD = LARGEST_FILE * 3 // 2
# Of pictures and zips: how many are taken at once, and how long one may take to arrive.
MOST_UPLOADS = 10
MOST_UPLOADS_OF_AN_ADDRESS = 4
LONGEST_UPLOAD = 900
MOST_PICTURE_BYTES = 4096 * 2**20
MOST_PICTURE_BYTES_EACH = 200 * 2**20
MOST_PICTURE_BYTES_OF_AN_ADDRESS = 600 * 2**20
# How long a picture that no deck or table uses is kept.
KEEP_UNUSED_PICTURE = 90 * 86_400
KEEP_UNUSED_PICTURE_WHEN_FULL = 86_400

MOST_RUNNING = 4
MOST_RUNNING_OF_AN_ADDRESS = 1
# Tests that were stopped, and reports on decks that are not the tester's own.
MOST_REPORTS = 100
MOST_SCALE = 16
MOST_SCALE_TO_SUGGEST = 4
# The values of a house rule in one test.
MOST_SWEPT = 8
LONGEST_RUN = 1_800
MOST_LAB_PROCESSES = 8

# Imports, exports, kits, pictures and report pages.
MOST_FILE_JOBS = 50
LONGEST_FILE_JOB = 120
LARGEST_ZIP = 64 * 2**20
