format: 1
title: {en: Pick an engine, zh: 挑一个引擎}
scene: run
duration: 4s
fps: 60
loop: godot
lanes:
  - {id: engine, label: {en: Your choice, zh: 你选的引擎}}
  - {id: plain, label: {en: Plain dt, zh: 原始 dt}, loop: dt-scaled}
