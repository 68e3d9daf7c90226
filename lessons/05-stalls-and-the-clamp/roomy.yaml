format: 1
title: {en: A clamp of 1/15 s, zh: 上限 1/15 秒}
scene: run
duration: 2s
view: area
params: {speed: 260}
clamp: 1/15
lanes:
  - id: laptop
    label: {en: Laptop, zh: 笔记本}
    fps: 60
  - id: phone
    label: {en: Old phone, zh: 旧手机}
    fps: 30
