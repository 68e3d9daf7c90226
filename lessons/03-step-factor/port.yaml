format: 1
title: {en: "One rock, two games", zh: 一块陨石，两个游戏}
scene: run
duration: 2s
params: {speed: 140}
loop: step-factor
clock: monotonic
fps: 50
rule: |
  x += 3.5 * step
lanes:
  - id: old
    label: {en: Designed for 40, zh: 按 40 FPS 设计}
    designFps: 40
  - id: new
    label: {en: Designed for 60, zh: 按 60 FPS 设计}
    designFps: 60
  - id: paused
    label: {en: Paused after 1 s, zh: 1 秒后暂停}
    designFps: 60
    timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}]
