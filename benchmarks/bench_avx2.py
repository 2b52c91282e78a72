"""The simulator's speeds on one thread, with Numba held to AVX2, as most laptops hold it."""

import os
import sys

from llvmlite.binding import get_host_cpu_features

from benchmarks.bench_simulate import JOBS, report_data_sets, report_speed, speed

if __name__ == "__main__":
    if not get_host_cpu_features().get("avx2"):
        print("This processor has no AVX2.")
        sys.exit()
    assert "numba" not in sys.modules, "It reads these as it is imported."
    os.environ |= {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""}
    for name, (job, against, least) in JOBS.items():
        report_speed(name, max(speed(job, workers=1) for _ in range(5)), against, least)
    report_data_sets()
