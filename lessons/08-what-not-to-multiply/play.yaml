format: 1
title: {en: Play it yourself, zh: 自己玩一玩}
scene: dash
duration: 3s
layout: rows
fps: 60
inputs: [{at: 0s, key: right, for: 3s}, {at: 1.4s, key: jump, for: 0.1s}]
lanes:
  - {id: you, label: {en: You, zh: 你}, params: {jumpTimesDt: 1}}
scenery:
  - {is: bounds, y: -60, width: 1200, height: 300}
  - {is: ground, x: -100, width: 500}
  - {is: ground, x: 400, y: -60, width: 150}
  - {is: ledge, x: 550, y: 0, width: 800}
  - {is: ledge, x: 900, y: 50, width: 100}
  - {is: ledge, x: 1000, y: 100, width: 100}
  - {is: flag, x: 1180}
  - {is: block, x: x, y: y}
