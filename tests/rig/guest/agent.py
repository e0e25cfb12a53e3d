"""Inside the rig: calls functions of the modules beside this one for a scenario outside, by a line of JSON each way."""

import importlib
import json
import os
import traceback

PORT = "/dev/virtio-ports/agent"


def _answer(module, function, arguments, keywords):
    try:
        called = getattr(importlib.import_module(f"{__package__}.{module}"), function)
        return json.dumps({"result": called(*arguments, **keywords)})
    except Exception:
        return json.dumps({"error": traceback.format_exc()})


def main():
    port = os.open(PORT, os.O_RDWR)  # it can be opened only once
    with os.fdopen(port) as requests, os.fdopen(port, "w", closefd=False) as answers:
        print(json.dumps({"result": "awake"}), file=answers, flush=True)
        for request in requests:
            print(_answer(*json.loads(request)), file=answers, flush=True)


if __name__ == "__main__":
    main()
