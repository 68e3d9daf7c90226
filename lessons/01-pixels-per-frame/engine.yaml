format: 1
title: {en: "One script, three devices", zh: 同一个脚本，三台设备}
scene: free
duration: 1s
lanes:
  - {id: slow, label: {en: Old phone, zh: 旧手机}, fps: 30}
  - {id: author, label: {en: Your laptop, zh: 你的笔记本}, fps: 60}
  - {id: fast, label: {en: Gaming monitor, zh: 电竞显示器}, fps: 144}
scenery:
  - {is: bounds, width: 440, height: 100}
  - {is: ground}
  - {is: flag, x: 180}
  - {is: block, x: x}
  - is: fault
    when: x > 1.15 * 180 * real + 3
    text: {en: too fast, zh: 太快}
  - is: fault
    when: 1.15 * x + 10 < 180 * real
    text: {en: too slow, zh: 太慢}
  - is: success
    when: x > 0
    text: {en: on time, zh: 准时}
