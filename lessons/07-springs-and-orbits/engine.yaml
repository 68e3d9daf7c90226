format: 1
title: {en: A block on a spring, zh: 弹簧上的方块}
scene: free
duration: 6s
layout: rows
lanes:
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, x: -300, width: 600, height: 100}
  - {is: ground}
  - {is: flag, x: -100}
  - {is: flag, x: 100}
  - {is: spring, x: -300, y: 15, toX: x, toY: 15}
  - {is: block, x: x}
  - is: fault
    when: abs(x) > 105
    text: {en: swings past the flags, zh: 摆出了旗子}
  - is: success
    when: t > 5.9 && abs(x) <= 105
    text: {en: stays between the flags, zh: 始终在两旗之间}
