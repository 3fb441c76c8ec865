"""What `make phone` prints, read by a real scanner."""

import re
import subprocess

DARK_HALVES = {" ": "00", "▀": "10", "▄": "01", "█": "11"}
SCALE = 4


def test_the_code_leads_to_the_owners_link(start_server, tmp_path):
    server = start_server("--require-login", "--qr")
    link = server.owner_link()

    def next_line():
        return re.sub(r"\x1b\[[\d;]*m|\n", "", server.process.stdout.readline())

    lines = [next_line()]
    while 2 * len(lines) < len(lines[0]):
        lines.append(next_line())
    rows = [
        " ".join(DARK_HALVES[block][half] for block in line for _ in range(SCALE))
        for line in lines
        for half in (0, 1)
        for _ in range(SCALE)
    ]
    picture = tmp_path / "code.pbm"
    picture.write_text(f"P1 {len(lines[0]) * SCALE} {len(rows)}\n" + "\n".join(rows) + "\n")

    scan = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", picture], capture_output=True)
    assert scan.stdout.decode().strip() == link
