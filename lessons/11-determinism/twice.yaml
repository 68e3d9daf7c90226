format: 1
title: {en: "One machine, twice", zh: 同一台机器跑两遍}
scene: dash
duration: 3s
params: {gap: 193}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.5s, key: jump, for: 0.1s}
fps: 60
jitter: 0.3
lanes:
  - {id: first, label: {en: First run, zh: 第一遍}, seed: 1}
  - {id: second, label: {en: Second run, zh: 第二遍}, seed: 2}
