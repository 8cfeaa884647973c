# Makes the `parlour` target an Android app.

set(PARLOUR_ANDROID_OPENSSL "" CACHE PATH "The folder with libcrypto_3.so and libssl_3.so.")

math(EXPR version_code
    "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")

# Left to itself, Qt compiles against the newest SDK installed, which its Gradle may not know.
# From API 37 on, the local network needs a permission that is asked for at run time.
set_target_properties(parlour PROPERTIES
    QT_ANDROID_PACKAGE_NAME ${PARLOUR_APP_ID}
    QT_ANDROID_PACKAGE_SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/package
    QT_ANDROID_COMPILE_SDK_VERSION 35
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_TARGET_SDK_VERSION 35
    QT_ANDROID_VERSION_CODE ${version_code}
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
)

if(PARLOUR_ANDROID_OPENSSL)
    set_property(TARGET parlour PROPERTY QT_ANDROID_EXTRA_LIBS
        ${PARLOUR_ANDROID_OPENSSL}/libcrypto_3.so ${PARLOUR_ANDROID_OPENSSL}/libssl_3.so)
else()
    message(WARNING "Without PARLOUR_ANDROID_OPENSSL, the app cannot reach an https server.")
endif()
