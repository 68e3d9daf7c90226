format: 1
title: {en: Holding the jump key, zh: 按住跳跃键}
scene: dash
duration: 3s
layout: rows
params: {speed: 120}
inputs: [{at: 0s, key: right, for: 3s}, {at: 0.3s, key: jump, for: 2s}]
lanes:
  - {id: held, label: {en: Key is down, zh: 键按着就跳}, params: {held: 1}}
scenery:
  - {is: bounds, x: -30, width: 400, height: 150}
  - {is: ground}
  - {is: key, x: -30, on: jump}
  - {is: block, x: x, y: y}
