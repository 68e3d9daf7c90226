format: 1
title: {en: Presses lost between fixed steps, zh: 丢在固定步之间的按键}
hint:
  en: "14 presses; a frame runs n steps, and each sees its key. The queue counts all 14, but still sees a press late (gap 0.07)."
  zh: 共按了 14 次；每帧走 n 步，每步都看这一帧的按键。排队后 14 次都数到了，但仍可能晚一点才看到（差距 0.07）。
link: https://github.com/Facepunch/sbox-issues/issues/4318
scene: free
duration: 2s
fps: 144
watch: seen
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      to = t + dt
      key = floor(7*to+.31) - floor(7*t+.31)
      n = floor(50*to+.37) - floor(50*t+.37)
      seen += key * n
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      to = t + dt
      key = floor(7*to+.31) - floor(7*t+.31)
      n = floor(50*to+.37) - floor(50*t+.37)
      queue += key
      if (n) { seen += queue; queue = 0 }
scenery:
  - {is: bounds, width: 2, height: 100}
  - {is: ground}
  - {is: presses, count: floor(7 * t + 0.31), seen: seen, x: t}
  - is: fault
    when: floor(7 * (t - 0.05) + 0.31) > seen
    text: {en: "loses {floor(7 * t + 0.31) - seen} of {floor(7 * t + 0.31)} presses", zh: "{floor(7 * t + 0.31)} 次按键丢了 {floor(7 * t + 0.31) - seen} 次"}
  - is: fault
    when: seen > floor(7 * t + 0.31)
    text: {en: "counts {floor(7 * t + 0.31)} presses as {seen}", zh: "{floor(7 * t + 0.31)} 次按键被算成 {seen} 次"}
  - is: success
    when: seen > 0
    text: {en: "sees every press", zh: "每次按键都收到了"}
