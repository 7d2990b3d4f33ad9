"""Runs a command and prints its output, time and peak memory as JSON.

usage: measure.py COMMAND...

A process's peak starts from its parent's, so the parent must be as small as this one.
"""
import json
import resource
import subprocess
import sys
import time

start = time.perf_counter()
finished = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True)
seconds = time.perf_counter() - start
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps({"seconds": seconds, "peak_mib": usage.ru_maxrss / 1024, "output": finished.stdout,
                  "cpu_seconds": usage.ru_utime}))
sys.exit(finished.returncode)
