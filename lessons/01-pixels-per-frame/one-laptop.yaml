format: 1
title: {en: Three pixels a frame, zh: 每帧三个像素}
scene: run
duration: 1s
loop: per-frame
fps: 60
params: {speed: 180}
lanes:
  - {id: laptop, label: {en: Your laptop, zh: 你的笔记本}}
