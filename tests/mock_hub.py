"""A loopback server with the part of the Hub's HTTP API that pushing and loading a model use."""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "hf_mock_token"
COMMIT = "c0ffee" + "0" * 34


class MockHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), MockHubHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.private, self.files, self.lfs_objects = {}, {}, {}
        self.downloaded = set()
        self.rejects_commits = False
        # `files` is the main branch. This maps (repository, revision) to the files of any other revision.
        self.revisions = {}


class MockHubHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        hub, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.send_reply({"error": "Invalid credentials"}, 401)
        if self.path == "/api/repos/create":
            request = json.loads(body)
            repo = f"{request.get('organization') or 'someone'}/{request['name']}"
            hub.private.setdefault(repo, request.get("visibility") == "private" or bool(request.get("private")))
            hub.files.setdefault(repo, {})
            return self.send_reply({"url": f"{hub.url}/{repo}"})
        if "/preupload/" in self.path:
            paths = [file["path"] for file in json.loads(body)["files"]]
            modes = {path: "lfs" if path.endswith(".safetensors") else "regular" for path in paths}
            return self.send_reply(
                {"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]}
            )
        if self.path.endswith("/objects/batch"):
            objects = json.loads(body)["objects"]
            upload_actions = [
                item | {"actions": {"upload": {"href": f"{hub.url}/large/{item['oid']}"}}} for item in objects
            ]
            return self.send_reply({"transfer": "basic", "objects": upload_actions})
        if commit := re.match(r"/api/models/(.+)/commit/", self.path):
            return self.apply_commit(commit[1], [json.loads(line) for line in body.splitlines()])
        return self.send_reply({})

    def apply_commit(self, repo, operations):
        hub = self.server
        if hub.rejects_commits:
            return self.send_reply({"error": "Storage quota exceeded"}, 403)
        for operation in operations:
            value = operation["value"]
            if operation["key"] == "file":
                hub.files[repo][value["path"]] = base64.b64decode(value["content"])
            elif operation["key"] == "deletedFile":
                del hub.files[repo][value["path"]]
            elif operation["key"] == "lfsFile":
                hub.files[repo][value["path"]] = hub.lfs_objects[value["oid"]]
        return self.send_reply({"commitUrl": f"{hub.url}/{repo}/commit/{COMMIT}", "commitOid": COMMIT})

    def do_PUT(self):
        self.server.lfs_objects[self.path.rpartition("/")[2]] = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_reply({})

    def do_GET(self):
        hub = self.server
        pattern = r"/(?:api/models/)?([^/]+/[^/?]+)(?:/(resolve|tree|revision)/([^/?]+)/?([^?]*))?"
        repo, action, revision, file_path = match.groups() if (match := re.match(pattern, self.path)) else [None] * 4
        if repo not in hub.files or (hub.private.get(repo) and self.headers["Authorization"] != f"Bearer {TOKEN}"):
            return self.send_reply({}, 404, {"X-Error-Code": "RepoNotFound"})
        commit, files = COMMIT, hub.files[repo]
        for (revision_repo, name), revision_files in hub.revisions.items():
            if revision_repo == repo and revision in (name, compute_blob_id(name.encode())):
                commit, files = compute_blob_id(name.encode()), revision_files
        if action == "tree":
            entries = [
                {"type": "file", "path": path, "size": len(data), "oid": compute_blob_id(data)}
                for path, data in files.items()
            ]
            return self.send_reply([] if file_path else entries)
        if action != "resolve":
            return self.send_reply({"id": repo, "sha": commit, "siblings": [{"rfilename": path} for path in files]})
        if file_path not in files:
            return self.send_reply({}, 404, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit})
        hub.downloaded.add(file_path)
        return self.send_reply(
            files[file_path], headers={"ETag": f'"{compute_blob_id(files[file_path])}"', "X-Repo-Commit": commit}
        )

    def do_HEAD(self):
        self.do_GET()

    def send_reply(self, content, status=200, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def compute_blob_id(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
