"""Rewrites assets/lesson-code.ld, the list of the functions that a lesson runs.

Linux maps a program's code 64 KiB or more at a time, so code that a lesson never runs
still counts towards its memory while it lies among code that it does. The linker puts
the listed functions together. A stale list costs memory, never correctness.

Run it from the top of the checkout. Needs valgrind.
"""

import os
import pty
import re
import select
import subprocess
import tempfile
from pathlib import Path

SESSIONS = {
    "lesson and.your-step": ["2,1,-3\r", "n", " ", " ", "\x7f", "e", "h", "q"],
    "": [" ", "L", " ", "f", "q"],
}
# The code that only these run comes next, so that a whole course stays small too.
COURSE_SESSIONS = {"lesson 1": ["n", " ", "\t"] * 71 + ["q"]}
# A session may miss these: they depend on timing or on the processor.
ALWAYS = {
    "*(.iplt) *libm-*.a:*(.text*) *libgcc_eh.a:unwind-dw2-fde*(.text*)",
    "*libc.a:dl-object.o(.text*) *libc.a:lowlevellock.o(.text*)",
    "*(.text*mpmc* .text*mpsc* .text*5futex* .text*3std4time*)",
    "*libcompiler_builtins*(.text*) *crt1.o(.text*) *libc.a:strcmp-*v*.o(.text*)",
    "*(.text.main .text*__divti3) *libc.a:strcspn-*.o(.text*)",
    "*libc.a:strstr-*.o(.text*) *libc.a:sched_yield.o(.text*) *crtbegin*.o(.text*)",
    "*libc.a:dl-setup_hash.o(.text*)",
}
# Tables that only the reading of a file needs.
SET_ASIDE = "*(.rodata*encoding_rs4data* .rodata*chardetng* .rodata*jiff*)"


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def functions_run(binary: str, arguments: str, keys: list[str], home: str) -> set[str]:
    profile = Path(home) / "profile"
    environment = {"XDG_STATE_HOME": home, "LANG": "C.UTF-8", "TERM": "xterm"}
    pid, terminal = pty.fork()
    if pid == 0:
        tool = ["--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile}"]
        command = ["valgrind", "-q", *tool, binary, *arguments.split()]
        os.execvpe("valgrind", command, os.environ | environment)
    select.select([terminal], [], [])
    for key in keys:
        while select.select([terminal], [], [], 1.5 if len(keys) < 20 else 0.3)[0]:
            os.read(terminal, 1 << 16)
        os.write(terminal, key.encode())
    os.waitpid(pid, 0)
    return set(re.findall(r"fn=\(\d+\) ([^\s']+)", profile.read_text()))


def libc_members() -> dict[str, str]:
    """The C library's archive member for each of its functions."""
    archive = output("cc", "-print-file-name=libc.a").strip()
    entries = re.findall(r":(\S+)\.o:\S+ [TtWi] (\S+)", output("nm", "-A", archive))
    return {name: member for member, name in entries}


def pattern(function: str, members: dict[str, str]) -> str | None:
    """Leaves out hashes and processor variants, which differ between machines."""
    if function in members:
        return f"*libc.a:{re.sub(r'-(avx|sse).*', '-*v*', members[function])}.o(.text*)"
    if not function.startswith(("_ZN", "_R")):
        return None
    name = re.sub(r"17h[0-9a-f]{16}E.*|Cs[0-9A-Za-z]+_", "*", function)
    return f"*(.text*.{name.replace('$', '?')})"


def main() -> None:
    # `cargo static` with its symbols. Changing the profile would change the code too.
    build = "cargo rustc --release --target host-tuple --config .cargo/static.toml"
    unstripped = "--bin perceptron-tutor -- -C strip=none"
    subprocess.run([*build.split(), *unstripped.split()], check=True)
    host = output("rustc", "--print", "host-tuple").strip()
    binary, members = f"target/{host}/release/perceptron-tutor", libc_members()
    body, listed = "", set[str]()
    for sessions, always in ((SESSIONS, ALWAYS), (COURSE_SESSIONS, set[str]())):
        with tempfile.TemporaryDirectory() as home:
            runs = [functions_run(binary, *each, home) for each in sessions.items()]
        patterns = {pattern(function, members) for run in runs for function in run}
        new = (set(filter(None, patterns)) | always) - listed
        body += "".join(f"{line}\n" for line in sorted(new))
        listed |= new
    Path("assets/lesson-code.ld").write_text(
        "/* Written by scripts/order_code.py, which says why. */\n"
        f"SECTIONS {{ .text.lesson : {{\n{body}}} }} INSERT BEFORE .text;\n"
        f"SECTIONS {{ .rodata.aside : {{ {SET_ASIDE} }} }} INSERT AFTER .eh_frame;\n"
    )


if __name__ == "__main__":
    main()
