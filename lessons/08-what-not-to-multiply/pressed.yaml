format: 1
title: {en: Held or newly pressed, zh: 按着，还是刚按下}
scene: dash
duration: 3s
params: {speed: 120}
inputs: [{at: 0s, key: right, for: 3s}, {at: 0.3s, key: jump, for: 2s}]
lanes:
  - {id: held, label: {en: Key is down, zh: 键按着就跳}, params: {held: 1}}
  - {id: edge, label: {en: Key goes down, zh: 刚按下才跳}}
