format: 1
title: {en: Where the broken jump fails, zh: 有问题的起跳从哪里开始失败}
scene: dash
duration: 3s
layout: columns
inputs: [{at: 0s, key: right, for: 3s}, {at: 1.4s, key: jump, for: 0.1s}]
lanes:
  - {id: at30, label: 30 FPS, fps: 30, params: {jumpTimesDt: 1}}
  - {id: at65, label: 65 FPS, fps: 65, params: {jumpTimesDt: 1}}
  - {id: at66, label: 66 FPS, fps: 66, params: {jumpTimesDt: 1}}
scenery:
  - {is: bounds, y: -60, width: 800, height: 630}
  - {is: ground, x: -100, width: 500}
  - {is: ground, x: 400, y: -60, width: 150}
  - {is: ledge, x: 550, y: 0, width: 400}
  - {is: flag, x: 780}
  - {is: block, x: x, y: y}
