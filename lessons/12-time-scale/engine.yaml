format: 1
title: {en: A marker in the pause menu, zh: 暂停菜单里的光标}
duration: 3s
fps: 60
lanes:
  - {id: playing, label: {en: No pause, zh: 不暂停}}
  - id: paused
    label: {en: Paused after 1 s, zh: 1 秒后暂停}
    timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}]
scenery:
  - {is: bounds, width: 820, height: 100}
  - {is: ground}
  - {is: flag, x: 780}
  - {is: block, x: x}
  - is: fault
    when: abs(260 * real - x) > 20
    text: {en: "{abs(260 * real - x)} px behind", zh: "落后 {abs(260 * real - x)} px"}
  - is: success
    when: real > 0.2
    text: {en: on time, zh: 准时}
