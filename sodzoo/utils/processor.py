"""What the environment lets the processor do."""

import os


def is_capped_below_bfloat16() -> bool:
    """oneDNN obeys this variable, but torch and OpenVINO go on reporting the whole processor."""
    cap = os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()
    return cap.startswith(("SSE", "AVX2")) or cap in ("AVX", "AVX512_CORE", "AVX512_CORE_VNNI")
