format: 1
title: {en: A jump with dt in it, zh: 带 dt 的起跳}
scene: dash
duration: 3s
layout: columns
inputs: [{at: 0s, key: right, for: 3s}, {at: 1.4s, key: jump, for: 0.1s}]
lanes:
  - {id: at60, label: 60 FPS, fps: 60, params: {jumpTimesDt: 1}}
  - {id: at144, label: 144 FPS, fps: 144, params: {jumpTimesDt: 1}}
scenery:
  - {is: bounds, y: -60, width: 800, height: 215}
  - {is: ground, x: -100, width: 500}
  - {is: ground, x: 400, y: -60, width: 150}
  - {is: ledge, x: 550, y: 0, width: 400}
  - {is: flag, x: 780}
  - {is: block, x: x, y: y}
