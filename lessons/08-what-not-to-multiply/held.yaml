format: 1
title: {en: Holding the jump key, zh: 按住跳跃键}
scene: dash
duration: 3s
layout: columns
params: {speed: 120}
inputs: [{at: 0s, key: right, for: 3s}, {at: 0.3s, key: jump, for: 2s}]
lanes:
  - {id: held, label: {en: Key is down, zh: 键按着就跳}, params: {held: 1}}
