format: 1
title: {en: A timer that counts frames, zh: 按帧倒数的计时器}
hint:
  en: "Nine frames are 0.15 s only at 60 FPS. The countdown is at fault, and not the shot that it triggers."
  zh: 九帧只有在 60 FPS 时才是 0.15 s。出错的是倒数，而不是它触发的那一枪。
link: https://github.com/iccanobif/gikopoi2/pull/440
scene: free
duration: 2s
fps: 144
watch: shots
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      n--
      if (n < 0) {
        n = 8
        shots++
      }
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      wait -= dt
      if (wait < 0) {
        wait += 0.15
        shots++
      }
scenery:
  - {is: bounds, width: 640, height: 100}
  - {is: ground}
  - {is: turret, count: shots, speed: 270}
  - is: fault
    when: abs(shots - t / 0.15) > 2
    text: {en: "fires {shots} shots, not {ceil(t / 0.15)}", zh: "打出 {shots} 发，本应 {ceil(t / 0.15)} 发"}
  - is: success
    when: shots > 0
    text: {en: "fires every 0.15 s", zh: "每 0.15 s 一发"}
