format: 1
title: {en: "The same players, new code", zh: 同样的玩家，新的代码}
scene: run
duration: 1s
params: {speed: 180}
lanes:
  - id: slow
    label: {en: Old phone, zh: 旧手机}
    fps: 30
  - id: author
    label: {en: Your laptop, zh: 你的笔记本}
    fps: 60
  - id: fast
    label: {en: Gaming monitor, zh: 电竞显示器}
    fps: 144
