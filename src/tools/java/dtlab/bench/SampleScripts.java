package dtlab.bench;

import java.util.List;

/** Scripts as a class might hand them in. In each, {@code SPEED} stands for a number and {@code DRAG} for one line's factor. */
final class SampleScripts {
    /** One script, with the factor that is sound and the one that is taken once a frame. */
    record Sample(String extension, String template, String soundDrag, String frameDrag) {
        String source(int speed, boolean hasBug) {
            return template.replace("SPEED", String.valueOf(speed)).replace("DRAG", hasBug ? frameDrag : soundDrag);
        }
    }

    /** 150 lines. */
    static final Sample LANDER = new Sample("cs", """
            using System.Collections;
            using System.Collections.Generic;
            using UnityEngine;

            public class Lander : MonoBehaviour
            {
                enum Phase { Flying, Landed, Wrecked }

                [Header("Flight")]
                [SerializeField] float thrust = SPEED;
                [SerializeField] float turnSpeed = 120f;
                [SerializeField] float gravity = 1.6f;
                [SerializeField] float topSpeed = 40f;

                [Header("Supplies")]
                public float fuel = 100f;
                public float burnRate = 8f;
                public float flareInterval = 0.5f;
                public int flares = 12;

                public Transform pad;
                public GameObject flarePrefab;
                public AudioSource engineSound;

                readonly List<GameObject> dropped = new List<GameObject>();
                Phase phase = Phase.Flying;
                Vector3 velocity;
                float heat;
                float flareTimer;
                float zoom = 5f;
                bool isShielded;

                void Start()
                {
                    velocity = new Vector3(4f, 0f, 0f);
                    transform.position = new Vector3(0f, 30f, 0f);
                }

                void Update()
                {
                    if (phase != Phase.Flying)
                    {
                        return;
                    }
                    Steer();
                    Burn();
                    Move();
                    DropFlares();
                    if (Input.GetKeyDown(KeyCode.S) && !isShielded)
                    {
                        StartCoroutine(Shield(1f));
                    }
                }

                void LateUpdate()
                {
                    float wanted = 5f + 0.2f * velocity.magnitude;
                    zoom = Mathf.Lerp(zoom, wanted, 1f - Mathf.Exp(-2f * Time.deltaTime));
                    Camera.main.orthographicSize = zoom;
                }

                void Steer()
                {
                    float turn = 0f;
                    if (Input.GetKey(KeyCode.LeftArrow))
                    {
                        turn += 1f;
                    }
                    if (Input.GetKey(KeyCode.RightArrow))
                    {
                        turn -= 1f;
                    }
                    transform.Rotate(0f, 0f, turn * turnSpeed * Time.deltaTime);
                }

                void Burn()
                {
                    bool isBurning = Input.GetKey(KeyCode.Space) && fuel > 0f;
                    if (isBurning)
                    {
                        velocity += transform.up * thrust * Time.deltaTime;
                        fuel = Mathf.Max(0f, fuel - burnRate * Time.deltaTime);
                        heat = Mathf.MoveTowards(heat, 1f, 0.5f * Time.deltaTime);
                        if (!engineSound.isPlaying)
                        {
                            engineSound.Play();
                        }
                    }
                    else
                    {
                        heat = Mathf.MoveTowards(heat, 0f, 0.25f * Time.deltaTime);
                        engineSound.Stop();
                    }
                }

                void Move()
                {
                    velocity.y -= gravity * Time.deltaTime;
                    velocity.x *= DRAG;
                    velocity = Vector3.ClampMagnitude(velocity, topSpeed);
                    transform.position += velocity * Time.deltaTime;
                    if (transform.position.y <= 0f)
                    {
                        TouchDown();
                    }
                }

                void DropFlares()
                {
                    flareTimer += Time.deltaTime;
                    if (flareTimer < flareInterval)
                    {
                        return;
                    }
                    flareTimer -= flareInterval;
                    if (flares > 0)
                    {
                        flares--;
                        dropped.Add(Instantiate(flarePrefab, transform.position, Quaternion.identity));
                    }
                }

                IEnumerator Shield(float seconds)
                {
                    isShielded = true;
                    yield return new WaitForSeconds(seconds);
                    isShielded = false;
                }

                void TouchDown()
                {
                    bool isOnPad = Vector3.Distance(transform.position, pad.position) < 2f;
                    bool isGentle = velocity.magnitude < 3f;
                    phase = isOnPad && isGentle ? Phase.Landed : Phase.Wrecked;
                    velocity = Vector3.zero;
                    foreach (GameObject flare in dropped)
                    {
                        Destroy(flare);
                    }
                    Debug.Log($"{phase} with {fuel} fuel left");
                }

                void OnTriggerEnter(Collider other)
                {
                    if (other.CompareTag("Fuel"))
                    {
                        fuel = Mathf.Min(100f, fuel + 25f);
                    }
                }
            }
            """, "Mathf.Pow(0.3f, Time.deltaTime)", "0.98f");

    private static final Sample PUCK = new Sample("gd", """
            extends Node2D

            @export var push := SPEED
            var velocity := Vector2(200, 0)
            var spin := 0.0

            func _process(delta):
                if Input.is_action_pressed("ui_up"):
                    velocity.y -= push * delta
                if Input.is_action_pressed("ui_down"):
                    velocity.y += push * delta
                velocity *= DRAG
                position += velocity * delta
                spin = velocity.length() * 0.01
                rotation += spin * delta
            """, "pow(0.3, delta)", "0.98");

    private static final Sample SPARKS = new Sample("js", """
            const context = document.getElementById("game").getContext("2d");
            const sparks = [];
            for (let i = 0; i < 10; i++) {
              sparks.push({ x: 0, y: 20 * i, vx: SPEED + i });
            }
            let last = 0;

            function frame(now) {
              const dt = (now - last) / 1000;
              last = now;
              context.clearRect(0, 0, 800, 600);
              for (const spark of sparks) {
                spark.vx *= DRAG;
                spark.x += spark.vx * dt;
                context.fillRect(spark.x, spark.y, 4, 4);
              }
              requestAnimationFrame(frame);
            }
            requestAnimationFrame(frame);
            """, "Math.pow(0.3, dt)", "0.98");

    private static final Sample RAFT = new Sample("py", """
            import pygame

            class Raft(pygame.sprite.Sprite):
                def __init__(self):
                    super().__init__()
                    self.x = 0.0
                    self.speed = 200.0

                def update(self, dt):
                    if pygame.key.get_pressed()[pygame.K_SPACE]:
                        self.speed += SPEED * dt
                    self.speed *= DRAG
                    self.x += self.speed * dt
            """, "0.3 ** dt", "0.98");

    private static final Sample CART = new Sample("lua", """
            function love.load()
              cart = { x = 0, speed = 200 }
            end

            function love.update(dt)
              if love.keyboard.isDown("right") then
                cart.speed = cart.speed + SPEED * dt
              end
              cart.speed = cart.speed * DRAG
              cart.x = cart.x + cart.speed * dt
            end

            function love.draw()
              love.graphics.rectangle("fill", cart.x, 300, 40, 20)
            end
            """, "0.3 ^ dt", "0.98");

    /** One of each language. */
    static final List<Sample> ALL = List.of(LANDER, PUCK, SPARKS, RAFT, CART);

    private SampleScripts() {}
}
