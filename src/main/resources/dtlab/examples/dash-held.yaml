format: 1
title: {en: "Dash: held or newly pressed", zh: 跑酷：按住，还是刚按下}
hint:
  en: "The jump key is held for 2 s. Jump when it goes down, and only on the ground."
  zh: 跳跃键被按住了 2 秒。应当在按下的那一刻起跳，而且只在地面上起跳。
scene: dash
duration: 3.4s
params: {speed: 110}
inputs:
  - {at: 0s, key: right, for: 3.4s}
  - {at: 0.3s, key: jump, for: 2s}
lanes:
  - id: edge
    label: {en: "New press, on the ground", zh: 刚按下，且在地面}
  - id: held
    label: {en: "Held, on the ground", zh: 按住，且在地面}
    params: {held: 1}
  - id: flying
    label: {en: "Held, no guard", zh: 按住，不检查地面}
    params: {held: 1, guard: 0}
