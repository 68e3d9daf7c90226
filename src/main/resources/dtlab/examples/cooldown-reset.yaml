format: 1
title: {en: A cooldown that forgets its overshoot, zh: 丢掉零头的冷却时间}
hint:
  en: "Resetting the timer throws away the time by which it ran over, so the rate of fire depends on the frames. Add to it instead."
  zh: 把计时器重置，就丢掉了它超出的那一点时间，射速因此取决于帧率。应当在原值上累加。
link: https://github.com/ValveSoftware/halflife/issues/802
scene: free
duration: 2s
fps: 30
watch: shots
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      wait -= dt
      if (wait <= 0) {
        shots++
        wait = 0.07
      }
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      wait -= dt
      if (wait <= 0) {
        shots++
        wait += 0.07
      }
scenery:
  - {is: bounds, width: 640, height: 100}
  - {is: ground}
  - {is: turret, count: shots, speed: 270}
  - is: fault
    when: shots < t / 0.07 - 1.5
    text: {en: "fires {shots} shots, not {ceil(t / 0.07)}", zh: "只打出 {shots} 发，本应 {ceil(t / 0.07)} 发"}
  - is: success
    when: shots > 0
    text: {en: "fires all {shots} shots", zh: "{shots} 发一发不少"}
