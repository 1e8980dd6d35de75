packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
autoInstallPeers: false
onlyBuiltDependencies:
  - word2vec
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs
  - sharp
