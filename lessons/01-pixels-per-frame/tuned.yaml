format: 1
title: {en: Tuned for 144 FPS, zh: 按 144 FPS 调参}
scene: run
duration: 1s
loop: per-frame
designFps: 144
params: {speed: 180}
lanes:
  - {id: slow, label: {en: Old phone, zh: 旧手机}, fps: 30}
  - {id: author, label: {en: Your laptop, zh: 你的笔记本}, fps: 60}
  - {id: fast, label: {en: Gaming monitor, zh: 电竞显示器}, fps: 144}
