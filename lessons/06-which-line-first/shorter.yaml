format: 1
title: {en: Four times as many frames, zh: 帧数变成四倍}
scene: jump
duration: 1s
view: area
layout: columns
lanes:
  - {id: at10, label: 10 FPS, fps: 10}
  - {id: at40, label: 40 FPS, fps: 40}
