format: 1
title: {en: One replay for every machine, zh: 每台机器都一样的回放}
scene: dash
duration: 3s
params: {gap: 200}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.53s, key: jump, for: 0.1s}
loop: dt-scaled
step: 20ms
input: frame
lanes:
  - {id: fast, label: 144 FPS, fps: 144}
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: uneven, label: {en: Uneven frames, zh: 不均匀的帧}, frames: [7ms, 41ms, 13ms, 39ms]}
