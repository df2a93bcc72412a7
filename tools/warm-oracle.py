"""heat-oracle with Heat loaded only once. Each question gets a fork, so none sees what another left behind.

Usage: serve SOCKET, and then any number of: ask SOCKET WORD...
"""
import json
import os
import runpy
import socket
import sys
import traceback


def serve(address):
    listener = socket.create_server(address, family=socket.AF_UNIX)
    print("listening", flush=True)
    main = None
    while True:
        connection, _ = listener.accept()
        main = main or load()
        if os.fork() == 0:
            answer(connection, main)
        connection.close()


def load():
    main = runpy.run_path(os.path.join(os.path.dirname(__file__), "heat-oracle"))["main"]
    main.__globals__["start_heat"]()
    main.__globals__["start_heat"] = lambda: None
    return main


def answer(connection, main):
    """Runs the oracle in the asker's folder, with the asker's output, and sends back how it ended."""
    status = 1
    try:
        _, (output, errors), *_ = socket.recv_fds(connection, 1, 2)
        os.dup2(output, 1)
        os.dup2(errors, 2)
        folder, sys.argv[1:] = json.loads(connection.makefile().readline())
        os.chdir(folder)
        main()
        status = 0
    except BaseException:
        traceback.print_exc()
    finally:
        connection.sendall(bytes([status]))
        os._exit(status)


def ask(address, *words):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        socket.send_fds(connection, [b"?"], [1, 2])
        connection.sendall(json.dumps([os.getcwd(), words]).encode() + b"\n")
        sys.exit(connection.recv(1) != b"\0")


{"serve": serve, "ask": ask}[sys.argv[1]](*sys.argv[2:])
