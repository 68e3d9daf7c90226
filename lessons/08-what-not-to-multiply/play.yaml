format: 1
title: {en: Play it yourself, zh: 自己玩一玩}
scene: dash
duration: 3s
layout: columns
fps: 60
inputs: [{at: 0s, key: right, for: 3s}, {at: 1.4s, key: jump, for: 0.1s}]
lanes:
  - {id: you, label: {en: You, zh: 你}, params: {jumpTimesDt: 1}}
